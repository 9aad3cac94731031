"""The rules of marking. A plain library: no Flask, database or clock."""
