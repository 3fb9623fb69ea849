package search

// Earnings are what one of several ways has gained for its work. They fade, since what works changes as a search goes on.
type earnings struct {
	tries        int
	work, reward float64
}

func (e *earnings) add(work int64, reward float64) {
	const memory = 0.95
	e.tries, e.work, e.reward = e.tries+1, memory*e.work+float64(work+1), memory*e.reward+reward
}

// draw picks one of some ways, so that each gets work by what it has gained for it, and none starves.
func draw(b *brancher, ways int, earned func(way int) *earnings) (drawn int) {
	var reward, work, total float64
	for way := range ways {
		if earned(way).tries == 0 {
			return way
		}
		reward, work = reward+earned(way).reward, work+earned(way).work
	}
	for way := range ways {
		e := earned(way)
		workPerTry := e.work / float64(min(e.tries, 20))
		weight := (0.3*(reward+1e-9)/work + e.reward/e.work) / workPerTry
		if total += weight; b.fraction()*total <= weight {
			drawn = way
		}
	}
	return drawn
}
