queens_use_qrcodegen()
queens_library(queens_formats queens_scene qrcodegen)
