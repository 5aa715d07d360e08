"""Records whose fields have to be inferred: a runner's results, review sheets and Label Studio."""
