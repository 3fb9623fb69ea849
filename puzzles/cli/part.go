package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/cpsolve/cpsolve/formats"
)

// A part is a shard's result, as merge reads it.
type part struct {
	Puzzle, Source, Status, Error string
	Count                         *int64
	Complete                      bool
	Shard                         *shardField
	Stats                         *statsField

	place     formats.Position
	solutions stretch
}

func (p *part) String() string { return fmt.Sprintf("part %d of %d", p.Shard.Index, p.Shard.Of) }

// check says why a part cannot be added to any total.
func (p *part) check() error {
	switch s := p.Shard; {
	case p.Status == statusInvalid:
		return fmt.Errorf("this run failed: %s", p.Error)
	case s == nil:
		return errors.New("this is not a shard's result: run with --shard I/N")
	case s.Index < 1 || s.Index > s.Of || s.Of > maxShards || s.Entry < 0 || s.Problem == "":
		return errors.New("the shard field is not valid")
	case p.Status == statusStopped:
		return fmt.Errorf("%v was stopped before it finished: run it again", p)
	case p.Status != statusPart:
		return fmt.Errorf("%v has the status %q, not %q", p, p.Status, statusPart)
	case !p.Complete:
		return fmt.Errorf("%v stopped at a limit on solutions: run it with --count or --all, and no --limit", p)
	case p.Count == nil || *p.Count < 0:
		return fmt.Errorf("%v has no valid count", p)
	case p.solutions.count > 0 && p.solutions.count != *p.Count:
		return fmt.Errorf("%v lists %d solutions but counts %d", p, p.solutions.count, *p.Count)
	}
	return nil
}

// readParts hands each result in r to add. A line can be far too long for
// memory, so its solutions go to the spool one by one.
func readParts(r io.Reader, name string, solutions *spool, add func(*part) error) error {
	decoder := json.NewDecoder(r)
	for number := 1; ; number++ {
		p := &part{place: formats.Position{File: name, Line: number}}
		opening, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		_, garbled := errors.AsType[*json.SyntaxError](err)
		if garbled || errors.Is(err, io.ErrUnexpectedEOF) || err == nil && opening != json.Delim('{') {
			return &formats.Fault{Position: p.place, Cause: "this is not a result in JSON: run the shards with --format json"}
		}
		if err == nil {
			err = p.readFields(decoder, solutions)
		}
		switch {
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			err = errors.New("the result is cut off, as if its shard was killed: run it again")
		case err != nil:
			err = fmt.Errorf("cannot read a result of --format json: %w", err)
		default:
			err = add(p)
		}
		if err != nil {
			return &formats.Fault{Position: p.place, Cause: err.Error()}
		}
	}
}

func (p *part) readFields(decoder *json.Decoder, solutions *spool) error {
	targets := map[json.Token]any{
		"puzzle": &p.Puzzle, "source": &p.Source, "status": &p.Status, "error": &p.Error,
		"count": &p.Count, "complete": &p.Complete, "shard": &p.Shard, "stats": &p.Stats,
	}
	for {
		name, err := decoder.Token()
		switch {
		case err != nil || name == json.Delim('}'):
			return err
		case name == "solutions":
			err = p.readSolutions(decoder, solutions)
		case targets[name] != nil:
			err = decoder.Decode(targets[name])
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
}

func (p *part) readSolutions(decoder *json.Decoder, solutions *spool) error {
	opening, err := decoder.Token()
	if err == nil && opening != json.Delim('[') {
		err = errors.New("its solutions are not a list")
	}
	p.solutions = stretch{start: solutions.size}
	var solution json.RawMessage
	for err == nil && decoder.More() {
		if err = decoder.Decode(&solution); err == nil {
			err = solutions.add(solution)
			p.solutions.count++
		}
	}
	if p.solutions.end = solutions.size; err == nil {
		_, err = decoder.Token()
	}
	return err
}

// A spool keeps solutions in a temporary file until all parts have been checked.
type spool struct {
	file   *os.File
	writer *bufio.Writer
	size   int64
}

// A stretch is where some solutions lie in a spool.
type stretch struct{ start, end, count int64 }

func (s *spool) add(solution json.RawMessage) error {
	if s.file == nil {
		file, err := os.CreateTemp("", "cpsolve-merge-")
		if err != nil {
			return err
		}
		s.file, s.writer = file, bufio.NewWriter(file)
	}
	n, err := s.writer.Write(append(solution, '\n'))
	s.size += int64(n)
	return err
}

func (s *spool) each(of stretch, visit func(json.RawMessage) error) error {
	if of.count == 0 {
		return nil
	}
	err := s.writer.Flush()
	decoder := json.NewDecoder(io.NewSectionReader(s.file, of.start, of.end-of.start))
	var solution json.RawMessage
	for i := int64(0); i < of.count && err == nil; i++ {
		if err = decoder.Decode(&solution); err == nil {
			err = visit(solution)
		}
	}
	return err
}

func (s *spool) close() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}
