"""Sending a message through Apprise.

Apprise takes a URL from a member and does what it says, with any of some two hundred plug-ins. So it runs in a
process of its own, which has none of the server's environment, is fenced in, and is killed when its time is up.

    sending.py   starts that process: the only module here that the server calls
    errand.py    is what passes between the two
    courier.py   is that process
    plugins.py   says which services and options it takes
    fence.py     keeps it off the server's network and files
    witness.py   works out whether the message went, which Apprise does not say
"""
