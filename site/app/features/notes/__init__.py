"""Writing notes. Reading them is part of every replay."""
