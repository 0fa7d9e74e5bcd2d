package frame

// TextFree holds estimates from the sound alone, with no text. Each means something only as a mean over frames.
type TextFree struct {
	// Total, Fluency and Prosody are the experts' ratings of a take, and Word of a word, from 0 to 100.
	Total, Fluency, Prosody, Word float32
	// Gibberish is near 1 for speech that is reversed or shuffled, and near 0 for real speech.
	Gibberish float32
	// Child is near 1 for a child's voice, and near 0 for an adult's.
	Child float32
}
