"""What people do in Dark Seattle."""
