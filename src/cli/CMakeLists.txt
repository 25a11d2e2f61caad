queens_use_cli11()
queens_library(queens_cli queens_formats queens_count cli11)
