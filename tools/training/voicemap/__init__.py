"""Fits the linear map from the encoder's two lowest layers to a voice. See docs/speakers.md."""
