package file

// A crc is a checksum that takes each byte's highest bit first, as FLAC's and Ogg's do. hash/crc32 has only the other
// order. A sum of fewer than 32 bits is kept in the top of the word.
type crc [256]uint32

var flacHeaderCRC, flacFrameCRC, oggCRC = newCRC(0x07 << 24), newCRC(0x8005 << 16), newCRC(0x04C11DB7)

func newCRC(polynomial uint32) *crc {
	var table crc
	for i := range table {
		sum := uint32(i) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*polynomial
		}
		table[i] = sum
	}
	return &table
}

// update adds bytes to a sum, which starts at 0. Bytes that end with their own checksum sum to 0.
func (table *crc) update(sum uint32, data []byte) uint32 {
	for _, b := range data {
		sum = sum<<8 ^ table[byte(sum>>24)^b]
	}
	return sum
}
