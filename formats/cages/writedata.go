package cages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// dataVersion is the version of the YAML and JSON form.
const dataVersion = 1

type dataPuzzle struct {
	Version int        `json:"version"`
	Title   string     `json:"title,omitempty"`
	Size    int        `json:"size"`
	Values  []int      `json:"values,omitempty"`
	Cages   []dataCage `json:"cages"`
}

type dataCage struct {
	Label  string   `json:"label,omitempty"`
	Op     string   `json:"op,omitempty"`
	Target int64    `json:"target"`
	Cells  []string `json:"cells"`
}

func (p Puzzle) data() dataPuzzle {
	data := dataPuzzle{Version: dataVersion, Title: formats.Safe(p.Title), Size: p.Size, Values: p.Values}
	for _, cage := range p.Cages {
		cells := make([]string, len(cage.Cells))
		for i, cell := range cage.Cells {
			cells[i] = cell.String()
		}
		data.Cages = append(data.Cages, dataCage{formats.Safe(cage.Label), cage.sign(), cage.Target, cells})
	}
	return data
}

func encodeJSON(p Puzzle) (string, *formats.Fault) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(p.data()); err != nil {
		return "", &formats.Fault{Position: p.Start, Cause: err.Error()}
	}
	return out.String(), nil
}

// encodeYAML lays the document out itself, to put each cage on one line. Go's
// quoting of text without control characters is also YAML's.
func encodeYAML(p Puzzle) (string, *formats.Fault) {
	data := p.data()
	var out strings.Builder
	fmt.Fprintf(&out, "version: %d\n", data.Version)
	if data.Title != "" {
		fmt.Fprintf(&out, "title: %q\n", data.Title)
	}
	fmt.Fprintf(&out, "size: %d\n", data.Size)
	if data.Values != nil {
		fmt.Fprintf(&out, "values: %s\n", strings.ReplaceAll(fmt.Sprint(data.Values), " ", ", "))
	}
	out.WriteString("cages:\n")
	for _, cage := range data.Cages {
		out.WriteString("  - {")
		if cage.Label != "" {
			fmt.Fprintf(&out, "label: %q, ", cage.Label)
		}
		if cage.Op != "" {
			fmt.Fprintf(&out, "op: %q, ", cage.Op)
		}
		fmt.Fprintf(&out, "target: %d, cells: [%s]}\n", cage.Target, strings.Join(cage.Cells, ", "))
	}
	return out.String(), nil
}
