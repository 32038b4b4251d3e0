"""What runs on a desk: the commands, the site builder, training and benchmarks."""
