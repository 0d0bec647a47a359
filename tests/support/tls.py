"""A certificate for 127.0.0.1, from an authority made for the test."""

import ssl

import trustme


def issue(folder):
    """Writes fullchain.pem and privkey.pem, and gives a context that trusts them."""
    authority, trusting = trustme.CA(), ssl.create_default_context()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    issued.private_key_pem.write_to_path(folder / "privkey.pem")
    authority.configure_trust(trusting)
    return trusting
