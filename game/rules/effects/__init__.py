"""The effects that content is written with. `registry` lists them."""
