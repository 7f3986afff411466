"""Trains the reader's two networks on the generator's photos. `python -m training` does it all."""
