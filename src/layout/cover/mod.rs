//! A paperback cover: back, spine and front.
