package archive

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"

	"clearsay/output"
	"clearsay/practice/history"
	"clearsay/practice/store"
)

// write saves an index and the takes that it lists.
func write(ctx context.Context, st *store.Store, path string, ix index, progress Progress) ([]Omission, error) {
	cuts, err := st.Cuts()
	if err != nil {
		return nil, err
	}
	p := packer{st: st, cuts: cuts}
	err = output.Write(path, func(to io.WriteSeeker) error {
		p.zip = zip.NewWriter(to)
		return p.pack(ctx, ix, progress)
	})
	return p.omitted, err
}

type packer struct {
	st      *store.Store
	cuts    map[string][]string
	zip     *zip.Writer
	omitted []Omission
}

func (p *packer) pack(ctx context.Context, ix index, progress Progress) error {
	ids := ix.Takes
	ix.Version, ix.Takes = version, nil
	for i, id := range ids {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		err := p.packTake(id)
		if err == nil {
			ix.Takes = append(ix.Takes, id)
		} else if !errors.Is(err, history.ErrNotFound) { // A take may be deleted while this runs.
			return err
		}
		progress.report(i+1, len(ids))
	}
	if ix.Calibration != nil {
		err := p.packJSON(calibrationName, ix.Calibration)
		if err != nil {
			return err
		}
		ix.Calibration = nil
	}
	return errors.Join(p.packJSON(indexName, ix), p.zip.Close())
}

func (p *packer) packTake(id string) error {
	var lost Omission
	r, err := p.st.Record(id)
	if errors.Is(err, history.ErrUnreadable) || errors.Is(err, history.ErrDamaged) {
		r.Take, err = p.st.Take(id)
		r.Result, lost.Result = r.Take.Unscored(), true
	}
	if err != nil {
		return err
	}
	wav, err := p.readAudio(id)
	lost.Take, lost.Audio = r.Take, err != nil && r.Take.HasAudio
	if lost.Result || lost.Audio {
		p.omitted = append(p.omitted, lost)
	}
	e := entry{Record: withoutFolders(r), Embedding: r.Result.Embedding, Sources: p.cuts[id], HasAudio: err == nil}
	if e.HasAudio {
		w, err := p.zip.CreateHeader(&zip.FileHeader{Name: audioName(id), Method: zip.Store, Modified: r.Take.Created})
		if err != nil {
			return err
		}
		_, err = w.Write(wav)
		if err != nil {
			return err
		}
	}
	return p.packJSON(takeName(id), e)
}

// readAudio returns a take's WAV file if an import could read it. Otherwise the import would refuse the whole take.
func (p *packer) readAudio(id string) ([]byte, error) {
	wav, err := os.ReadFile(p.st.AudioPath(id))
	if err == nil {
		_, err = decodeAudio(id, wav)
	}
	return wav, err
}

func (p *packer) packJSON(name string, v any) error {
	w, err := p.zip.Create(name)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(v)
}
