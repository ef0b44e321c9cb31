//! The network's weights, and the file that holds them. `docs/training.md` has the format.

use std::sync::{Arc, LazyLock};

use super::heads::Heads;
use super::lanes::{HALF, Row};
use super::{PATTERNS, swapped_patterns};

static BUILT_IN_FILE: &[u8] = include_bytes!("../../network.c6net");
const MAGIC: &[u8] = b"C6NETWK\n";
const VERSION: u32 = 1;
const TABLE_BYTES: usize = 2 * PATTERNS * HALF * size_of::<i16>();

/// Why a file is not a usable network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum NetworkError {
    #[error("this is not a Connect6 network")]
    Foreign,
    #[error("the network has format {0}: it needs a newer Connect6")]
    Newer(u32),
    #[error("the network is cut short")]
    Truncated,
    #[error("the network is damaged")]
    Damaged,
}

/// The weights of the evaluation.
pub struct Network {
    /// An embedding for each pattern on a row or column, then for each on a diagonal.
    pub(super) rows: Box<[Row; 2 * PATTERNS]>,
    pub(super) heads: Box<Heads>,
}

impl Network {
    /// The file of the network that ships with the engine.
    pub const BUILT_IN_FILE: &[u8] = BUILT_IN_FILE;

    /// Reads a network file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
        let (version, rest) = rest.split_first_chunk().ok_or(NetworkError::Truncated)?;
        if u32::from_le_bytes(*version) != VERSION {
            return Err(NetworkError::Newer(u32::from_le_bytes(*version)));
        }
        let (check, body) = rest.split_first_chunk().ok_or(NetworkError::Truncated)?;
        let size = TABLE_BYTES + size_of::<Heads>();
        if body.len() < size {
            return Err(NetworkError::Truncated);
        }
        if body.len() > size || crc32fast::hash(body) != u32::from_le_bytes(*check) {
            return Err(NetworkError::Damaged);
        }
        let (table, dense) = body.split_at(TABLE_BYTES);
        let floats: Vec<_> = dense.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        if !floats.iter().all(|weight| weight.abs() < 1e6) {
            return Err(NetworkError::Damaged);
        }
        let mut heads: Box<Heads> = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut *heads).copy_from_slice(bytemuck::cast_slice(&floats));

        // The file has Black's channels. White's are those of the pattern in the other colours.
        let (weights, _) = table.as_chunks();
        let mut rows: Box<[Row; 2 * PATTERNS]> = bytemuck::zeroed_box();
        for (own, twin) in swapped_patterns().enumerate() {
            for base in [0, PATTERNS] {
                let halves = [own, twin].map(|pattern| &weights[(base + pattern) * HALF..][..HALF]);
                for (channel, &weight) in
                    rows[base + own].0.iter_mut().zip(halves.into_iter().flatten())
                {
                    *channel = i16::from_le_bytes(weight);
                }
            }
        }
        Ok(Self { rows, heads })
    }

    /// The network that ships with the engine.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(BUILT_IN_FILE).expect("the built-in network is valid"))
        });
        NETWORK.clone()
    }
}
