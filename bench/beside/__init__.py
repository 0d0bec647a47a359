"""What larpapp is measured beside: the floor and the peer."""
