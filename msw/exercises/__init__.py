"""What students are asked to write. spec.py says what an exercise is, and topics/ has them all."""
