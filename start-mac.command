#!/bin/sh
# Double-click this on a Mac. It does what scripts/start does.
start="$(dirname -- "$0")/scripts/start"
trap : INT # larpapp gets Ctrl-C too; wait for it to end

if [ -f "$start" ]; then
    sh "$start" "$@" && exit # by sh, because some unzippers drop the executable bit
else
    echo "This file needs the rest of larpapp's folder; unpack the whole ZIP, and open it there." >&2
    false
fi
status=$?
if [ $# = 0 ] && [ -t 0 ]; then
    echo "Press Return to close this window."
    read -r _
fi
exit "$status"
