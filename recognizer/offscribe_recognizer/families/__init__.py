"""The kinds of speech model. Each package has its features, graphs, decoding and word times."""
