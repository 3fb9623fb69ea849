package constraint

func (c *circuit) Form() statement {
	return statement{Text: text("Circuit([%v], from %v)", c.next, c.first), Post: func(w writer) {
		global(w, "circuit", `cpsolve_circuit(array [int] of var int: next, int: first) =
			if length(next) = 1 then next[1] = first else circuit([x - first + 1 | x in next]) endif`, c.next, c.first)
	}}
}
