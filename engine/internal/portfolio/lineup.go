package portfolio

import "slices"

// lineUp gives the scheduler an arm for each strategy that suits, and returns the one to go first.
func (s *scheduler) lineUp() (first int) {
	for i := range kinds {
		if k := &kinds[i]; k.suits(s.Problem) && s.job.allows(k, s.Variant) {
			s.arms = append(s.arms, arm{kind: k, credit: -float64(s.TurnWork) / 2})
		}
	}
	if !s.arms[0].learns() && len(s.arms) > 1 && !s.job.PlainFirst && (s.Optimizing || s.Lasting || len(s.Assumptions) > 0) {
		first = 1 // only learning carries over to a better solution or a later search, and names failed assumptions
	}
	if s.job.racing {
		first += s.Variant % (s.armsUpTo(learning) - first)
	}
	if i := slices.IndexFunc(s.arms, func(a arm) bool { return a.name == s.Favourite }); i >= 0 {
		if s.arms[i].favoured = true; s.arms[i].role != improving {
			first = i
		}
	}
	if s.Variant == 0 && len(s.Start) > 0 {
		first = max(slices.IndexFunc(s.arms, func(a arm) bool { return a.role == learning }), 0)
		s.FollowHint()
	}
	return first
}

func (s *scheduler) armsUpTo(last role) (count int) {
	for count < len(s.arms) && s.arms[count].role <= last {
		count++
	}
	return count
}

func (j *Job) allows(k *kind, variant int) bool {
	switch k.role {
	case plain:
		// One plain search is enough in a race, since another would do the very same.
		return j.MayBePlain && (variant == 0 || !j.racing)
	case learning:
		return j.MayLearn
	}
	// The others can take over no path.
	return j.MayLearn && !j.Fixed && j.Shards == 0 && (j.Optimizing || j.Single)
}
