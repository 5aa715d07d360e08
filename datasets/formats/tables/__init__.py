"""Records whose fields have to be worked out: a runner's results, review sheets and Label Studio."""
