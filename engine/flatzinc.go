package engine

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// flatHeader's command renames our calls, since our own library would define the standard globals by them in turn.
const flatHeader = `% To solve:         cpsolve fzn FILE
% With any solver:  sed 's/^%mzn //; s/ cpsolve_/ plain_/' FILE | minizinc --solver NAME --input-from-stdin
`

// WriteFlatZinc writes the model as a file that "cpsolve fzn" solves, with the
// same solutions and the same optimum. Its first lines say how to give it to
// another solver through MiniZinc.
//
// The output variables are those of [Model.Projection], each under its name with
// "_" at the end and in place of other signs: start[3] is start_3_. Ranked
// objectives become one weighted sum. A constraint that FlatZinc cannot state,
// such as one of your own, becomes a table if its variables have at most 65,536
// combinations of values. If the model cannot be written exactly, nothing is
// written and the error says why.
func (m *Model) WriteFlatZinc(out io.Writer) error {
	if m.err != nil {
		return m.err
	}
	text, err := m.flatZinc()
	if err != nil {
		return fmt.Errorf("cannot write the model as FlatZinc: %w", err)
	}
	_, err = io.WriteString(out, text)
	return err
}

func (m *Model) flatZinc() (string, error) {
	if m.sequence != nil && m.sequence.open {
		return "", errors.New("it is an open sequence, which has no variables")
	}
	w, clue := newFlatWriter(m), ""
	for name, c := range m.Constraints() {
		if name != clue {
			if clue = name; name == "" {
				w.calls.WriteString("% rules\n")
			} else {
				fmt.Fprintf(&w.calls, "%% clue %+q\n", name)
			}
		}
		if w.Post(c); w.failure() != nil {
			return "", fmt.Errorf("%s: %w", m.cite(name, c), w.failure())
		}
	}
	goal := w.goal(m.objectives)
	if err := w.failure(); err != nil {
		return "", err
	}
	variables := w.declare(m.Projection())
	return flatHeader + w.definitions.String() + w.arrays.String() + variables + w.calls.String() + "solve " + w.search(m) + goal + ";\n", nil
}

// cite names a constraint in an error.
func (m *Model) cite(name string, c Constraint) string {
	const most = 100
	text := []rune(m.show(c))
	if len(text) > most {
		text = append(text[:most], '…')
	}
	if name != "" {
		return fmt.Sprintf("%q: %s", name, string(text))
	}
	return string(text)
}

// identifiers gives each variable a different one. Each ends in "_", or in "_" and
// its index, which keeps it apart from the keywords and the library of MiniZinc.
func identifiers(m *Model) []string {
	const longest = 200
	ids, taken := make([]string, len(m.domains.List)), map[string]bool{}
	for i, x := range m.Vars() {
		words := strings.FieldsFunc(m.VarName(x), func(r rune) bool {
			return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-'
		})
		id := strings.ReplaceAll(strings.Join(words, "_"), "-", "_")
		if id == "" || id[0] <= '9' || id[0] == '_' || strings.HasPrefix(id, "X_INTRODUCED") || strings.HasPrefix(id, "cpsolve") {
			id = "v" + id
		}
		if id = id[:min(len(id), longest)] + "_"; taken[id] {
			id += fmt.Sprint(i)
		}
		ids[i], taken[id] = id, true
	}
	return ids
}

// declare returns the variables' declarations, and tells MiniZinc to print the same ones as a FlatZinc solver would.
func (w *flatWriter) declare(outputs []Var) string {
	var text, shown strings.Builder
	isOutput := map[Var]bool{}
	for _, x := range outputs {
		isOutput[x] = true
	}
	for _, x := range w.model.Vars() {
		domain, id, annotation := w.model.showDomain(x), w.identifier(x), ""
		switch {
		case isOutput[x]:
			annotation = " :: output_var"
			fmt.Fprintf(&shown, `"%s = \(%[1]s);\n", `, id)
		case w.flags[x]:
			domain, annotation = "bool", " :: var_is_introduced"
		case x.Index() >= len(w.ids):
			annotation = " :: var_is_introduced"
		}
		fmt.Fprintf(&text, "var %s: %s%s;\n", domain, id, annotation)
	}
	w.Define("output [" + shown.String() + `""]`)
	return text.String()
}

// goal weighs each objective by more than all those below it can differ.
func (w *flatWriter) goal(objectives []View) string {
	switch len(objectives) {
	case 0:
		return "satisfy"
	case 1:
		return goalOf(objectives[0]) + " " + w.identifier(objectives[0].Var())
	}
	var coeffs []int
	var vars []Var
	least, room, weight := 0, MaxValue, 1
	for i := range objectives {
		cost := objectives[len(objectives)-1-i]
		lo, hi := w.model.Bounds(cost.Var())
		if lo == hi {
			continue
		}
		if max(hi, -lo) > room/weight {
			w.Refuse("its ranked objectives do not fit one weighted sum: narrow their domains")
			return ""
		}
		coeff := weight * cost.signed.Sign()
		coeffs, vars = append(coeffs, coeff), append(vars, cost.Var())
		least, room, weight = least+min(coeff*lo, coeff*hi), room-weight*max(hi, -lo), weight*(hi-lo+1)
	}
	total := w.model.IntVar(least, least+weight-1)
	w.Call("int_lin_eq", append(coeffs, -1), append(vars, total), 0)
	return "minimize " + w.identifier(total)
}

func (w *flatWriter) search(m *Model) string {
	var phases []string
	for _, phase := range m.phases {
		if len(phase.Vars) > 0 {
			phases = append(phases, fmt.Sprintf("int_search(%s, %s, %s, complete)", w.argument(m.phaseVars(phase)),
				varOrderNames[phase.VarOrder].annotation, valueOrderNames[phase.ValueOrder].annotation))
		}
	}
	if phases == nil {
		return ""
	}
	return ":: seq_search([" + strings.Join(phases, ", ") + "]) "
}
