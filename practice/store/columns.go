package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"encoding/json"
	"time"

	"clearsay/engine/phone"
)

// millis reads a column of milliseconds into a time.
type millis struct{ to *time.Time }

func (m millis) Scan(v any) error {
	var ms sql.NullInt64
	err := ms.Scan(v)
	*m.to = time.UnixMilli(ms.Int64)
	return err
}

// jsonText writes a value as a column of JSON, or reads one through a pointer.
type jsonText struct{ value any }

func (j jsonText) Scan(v any) error {
	var text sql.NullString
	err := text.Scan(v)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), j.value)
}

func (j jsonText) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

// phoneName reads a column with a phone's name, or with none.
type phoneName struct{ to *phone.Phone }

func (p phoneName) Scan(v any) error {
	var name sql.NullString
	err := name.Scan(v)
	*p.to, _ = phone.Parse(name.String)
	return err
}

func encodeFloats(v []float32) []byte {
	b, _ := binary.Append(nil, binary.LittleEndian, v) // It fails only for types of no fixed size.
	return b
}

func decodeFloats(b []byte) []float32 {
	if len(b) < 4 {
		return nil
	}
	v := make([]float32, len(b)/4)
	_, _ = binary.Decode(b, binary.LittleEndian, v) // v is sized to fit.
	return v
}
