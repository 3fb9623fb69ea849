package engine

import "strconv"

// Name says what listings, messages and exported files call vars: name if there
// is one, and name[0], name[1] and so on if there are several. It overrides [Model.NameVars].
func (m *Model) Name(name string, vars ...Var) {
	if !m.accepts("Name", vars...) {
		return
	}
	if m.names == nil {
		m.names = map[Var]string{}
	}
	for i, x := range vars {
		if m.names[x] = name; len(vars) > 1 {
			m.names[x] += "[" + strconv.Itoa(i) + "]"
		}
	}
}

// givenName returns "" if x has no name.
func (m *Model) givenName(x Var) string {
	if name := m.names[x]; name != "" || m.varName == nil {
		return name
	}
	return m.varName(x)
}
