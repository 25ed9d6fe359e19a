"""What are the texts about? The classroom sampler, and LDA."""
