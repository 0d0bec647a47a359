"""larpapp without its one-time keys, to show that the fault run notices."""

from unittest.mock import patch

from larpapp.cli import main

if __name__ == "__main__":
    with patch("larpapp.web.forms.once", lambda: None):
        main()
