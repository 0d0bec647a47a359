"""The plain Flask app, for a WSGI-only host. Pages then poll in place of streaming."""

from larpapp.server.starting import app_for_wsgi

app = app_for_wsgi()
