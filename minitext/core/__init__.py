"""What every chapter stands on: tables, argument checks, files and printing."""
