"""The catalogue of models, and finding, downloading and keeping them. It knows no family's code."""
