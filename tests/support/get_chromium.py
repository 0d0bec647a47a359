"""Gets a browser for the tests if this machine has none. scripts/test runs it."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from ctypes.util import find_library

from playwright.sync_api import sync_playwright

from tests.support.chromium import find_chromium

# The tests print sheets with Chinese and Japanese names.
PACKAGES = ("chromium", "fonts-noto-cjk")
APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
PLAYWRIGHT = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


def is_debian():
    """Not its relatives: Ubuntu's package of that name only fetches a snap."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def as_root(packages):
    """What to put before a command that needs root, or None if that is not to be had."""
    if os.geteuid() == 0:
        return ()
    if not (shutil.which("sudo") and sys.stdin.isatty()):
        return None
    answer = input(f"Install {' and '.join(packages)} with sudo? [y/N] ")
    return ("sudo",) if answer.strip().lower() in ("y", "yes") else None


def succeeds(*command):
    print(f"Running: {shlex.join(command)}", file=sys.stderr)
    return subprocess.run(command, check=False).returncode == 0


def install_with_apt(*packages):
    if (root := as_root(packages)) is None:
        return False
    succeeds(*root, *APT, "update")  # old lists may still do
    return succeeds(*root, *APT, "install", "-y", *packages)


def install():
    print("The browser tests need Chromium, and there is none. Getting it.", file=sys.stderr)
    if not (is_debian() and install_with_apt(*PACKAGES)):
        succeeds(*PLAYWRIGHT)


def install_what_a_bare_debian_lacks():
    """Playwright's Node.js does not start without libatomic, and one test installs from git."""
    found = {"libatomic1": find_library("atomic"), "git": shutil.which("git")}
    missing = [package for package in found if not found[package]]
    if missing and is_debian() and not install_with_apt(*missing):
        sys.exit(f"The tests need {' and '.join(missing)}; install that, and run this again.")


if __name__ == "__main__":
    install_what_a_bare_debian_lacks()
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            install()
        if not find_chromium(playwright):
            sys.exit("Chromium could not be fetched. Install it or Chrome, and run this again.")
