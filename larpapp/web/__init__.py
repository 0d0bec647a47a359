"""HTTP only: parse a form, call one move, render one screen."""
