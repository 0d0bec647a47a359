"""The plain Flask app, for a WSGI-only host. Pages then poll in place of streaming."""

from larpapp.app import create_app

app = create_app()
