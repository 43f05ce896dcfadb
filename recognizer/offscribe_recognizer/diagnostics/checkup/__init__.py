"""`doctor`: checks of this computer, each with a remedy."""
