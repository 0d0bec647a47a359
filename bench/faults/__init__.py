"""Playing both games through lost replies, repeats, stalls and a killed server."""
