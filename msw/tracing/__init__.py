"""Records a run, finds its turns, and writes the film that the browser plays."""
