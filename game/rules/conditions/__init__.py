"""The keys of a `when` table, all of which must hold. `registry` lists them."""
