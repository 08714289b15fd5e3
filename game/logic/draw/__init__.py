"""The rules of the draw table, as numbered in seeds/draw-table.md."""
