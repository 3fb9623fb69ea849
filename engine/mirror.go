package engine

// mirrorDepth is how many variables a mirror is broken on. What is left has
// all of them on the axis, which is too little to matter.
const mirrorDepth = 4

// mirrorTasks splits the search so that of two mirrored solutions it finds one,
// and counts it twice: the one whose first variable off the axis lies below it.
func mirrorTasks(s *Store) (tasks []task) {
	var onAxis path
	for _, x := range s.model.mirror[:min(len(s.model.mirror), mirrorDepth)] {
		lo, hi := s.model.Bounds(x)
		below := append(onAxis.closed(), step{literal: s.compile(x.Le(lo + (hi-lo+1)/2 - 1))})
		tasks = append(tasks, task{prefix: below, weight: 2})
		if (hi-lo)%2 != 0 {
			return tasks
		}
		onAxis = append(onAxis, step{literal: s.compile(x.Eq(lo + (hi-lo)/2))})
	}
	return append(tasks, task{prefix: onAxis, weight: 1})
}
