"""What scripts/start and the two launchers do once they have found a Python."""

import os
import signal
import subprocess
import sys

from set_up import PYTHON, ROOT, set_up


def is_at_a_desktop() -> bool:
    """A person started it, at this machine's own screen."""
    named = os.environ.get
    has_screen = sys.platform in ("win32", "darwin") or named("DISPLAY") or named("WAYLAND_DISPLAY")
    is_elsewhere = named("SSH_CONNECTION") or named("SSH_TTY") or named("CI")
    return bool(has_screen and not is_elsewhere and sys.stdout.isatty())


def with_a_command(arguments: list[str]) -> list[str]:
    first = arguments[0] if arguments else "-"
    is_an_option_of_serve = first.startswith("-") and first not in ("-h", "--help", "--version")
    return ["serve", *arguments] if is_an_option_of_serve else arguments


def main() -> None:
    set_up()
    if is_at_a_desktop():
        os.environ.setdefault("LARPAPP_BROWSER", "1")
    # The install knows only where this folder was, and it may have been moved or copied since.
    paths = str(ROOT), os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [str(PYTHON), "-P", "-m", "larpapp", *with_a_command(sys.argv[1:])]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # larpapp gets Ctrl-C too; wait for it to end
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
