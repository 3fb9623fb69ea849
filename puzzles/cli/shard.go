package cli

import (
	"bufio"
	"crypto/sha256"
	"flag"
	"fmt"
	"hash"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/engine"
)

// maxShards is the engine's limit.
const maxShards = 1 << 20

type shardField struct {
	Index   int    `json:"index"`
	Of      int    `json:"of"`
	Problem string `json:"problem"`
	// Entry counts the puzzles before this one in its batch.
	Entry int `json:"entry,omitempty"`
}

func (o *options) settleShard() error {
	index, of, _ := strings.Cut(o.shardText, "/")
	shard, indexErr := strconv.Atoi(index)
	shards, ofErr := strconv.Atoi(of)
	if indexErr != nil || ofErr != nil || shard < 1 || shard > shards || shards > maxShards {
		return fmt.Errorf("--shard takes I/N, such as 2/7, with I from 1 to N and N at most %d, not %q", maxShards, o.shardText)
	}
	o.shard, o.shards = shard, shards
	o.engine = append(o.engine, engine.WithShard(shard, shards))
	return nil
}

// describeShard names a part and its problem. The engine's hash covers the split
// and the model's shape, but cannot see the constants inside constraints: those
// come from the puzzle's text and the plug-in's flags.
func (b *batch) describeShard(e *entry, split string) *shardField {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %x %d %q %t", b.plugin.Name, split, e.content, e.index, b.ownFlags, b.question == askCount))
	return &shardField{Index: b.shard, Of: b.shards, Problem: fmt.Sprintf("%x", sum[:12]), Entry: e.index}
}

// A recordedValue remembers what a flag was set to, since not every value can say.
type recordedValue struct {
	pflag.Value
	texts []string
}

func (v *recordedValue) Set(text string) error {
	v.texts = append(v.texts, text)
	return v.Value.Set(text)
}

// addOwnFlags adds a plug-in's flags to its command's.
func addOwnFlags(own *flag.FlagSet, all *pflag.FlagSet) {
	own.VisitAll(func(f *flag.Flag) {
		added := pflag.PFlagFromGoFlag(f)
		if _, says := f.Value.(flag.Getter); !says {
			added.Value = &recordedValue{Value: added.Value}
		}
		all.AddFlag(added)
	})
}

// describeFlags lists the values of a plug-in's flags.
func describeFlags(own *flag.FlagSet, all *pflag.FlagSet) string {
	var text []byte
	own.VisitAll(func(f *flag.Flag) {
		text = fmt.Appendf(text, "%q=%q", f.Name, f.Value)
		if v, ok := all.Lookup(f.Name).Value.(*recordedValue); ok {
			text = fmt.Appendf(text, "%q", v.texts)
		}
	})
	return string(text)
}

func hashArgs(args []string) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", args))
	return sum[:]
}

// A hashingReader hashes what is read through it. A read gets the rest of one
// line, or as much as fits, so how far a puzzle's reader has got depends on the
// text alone and not on how it arrives.
type hashingReader struct {
	source *bufio.Reader
	hash   hash.Hash
	err    error
}

func newHashingReader(r io.Reader) *hashingReader {
	return &hashingReader{source: bufio.NewReader(r), hash: sha256.New()}
}

func (r *hashingReader) Read(p []byte) (n int, err error) {
	for n < len(p) && r.err == nil && (n == 0 || p[n-1] != '\n') {
		if p[n], r.err = r.source.ReadByte(); r.err == nil {
			n++
		}
	}
	r.hash.Write(p[:n])
	if n == 0 {
		err = r.err
	}
	return n, err
}

// sum returns the hash of all that has been read, or nil for a nil reader.
func (r *hashingReader) sum() []byte {
	if r == nil {
		return nil
	}
	return r.hash.Sum(nil)
}
