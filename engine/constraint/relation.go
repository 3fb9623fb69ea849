package constraint

import "fmt"

// A Relation compares a left side with a right side.
type Relation uint8

// The relations.
const (
	Eq Relation = iota // =
	Ne                 // ≠
	Le                 // ≤
	Gt                 // >
	Ge                 // ≥
	Lt                 // <
)

// String returns the relation as Go writes it, such as "<=".
func (r Relation) String() string {
	if r > Lt {
		return fmt.Sprintf("Relation(%d)", uint8(r))
	}
	return [...]string{"==", "!=", "<=", ">", ">=", "<"}[r]
}

// not relies on opposites differing in the lowest bit.
func (r Relation) not() Relation { return r ^ 1 }

func (r Relation) holds(left, right int) bool {
	switch r {
	case Eq:
		return left == right
	case Ne:
		return left != right
	case Le:
		return left <= right
	case Gt:
		return left > right
	case Ge:
		return left >= right
	}
	return left < right
}

func (r Relation) validate() error {
	if r > Lt {
		return fmt.Errorf("%v is none of Eq, Ne, Le, Lt, Ge and Gt", r)
	}
	return nil
}
