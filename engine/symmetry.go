package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/search"
	"github.com/cpsolve/cpsolve/engine/internal/split"
)

// DeclareSymmetry promises that replacing each assignment x = value of a
// solution by image(x, value) gives a solution again, and a different one for
// each. A mirrored or turned board is such a symmetry. Declare a few, and their
// combinations follow. [Count] then searches only a part of the space.
//
// A false promise gives a false count. Constraints added later would break the
// promise, so they withdraw it.
func (m *Model) DeclareSymmetry(image func(x Var, value int) (Var, int)) {
	if image == nil {
		m.fail(errors.New("DeclareSymmetry: the function is nil"))
	}
	m.symmetries = append(slices.Clip(m.symmetries), image)
}

// usableSymmetries returns nil if they would split a count into too many tasks.
func (m *Model) usableSymmetries() (symmetries []split.Symmetry) {
	if len(m.domains.List) == 0 || m.domains.Size(0) > split.MaxSymmetricValues {
		return nil
	}
	for _, image := range m.symmetries {
		symmetries = append(symmetries, func(a search.Assignment) (search.Assignment, error) {
			x, value := image(m.varAt(a.Var), a.Value)
			if err := m.checkVars(x); err != nil {
				return a, fmt.Errorf("a symmetry's image: %w", err)
			}
			return search.Assignment{Var: x.index, Value: min(max(value, MinValue-1), MaxValue+1)}, nil
		})
	}
	return symmetries
}
