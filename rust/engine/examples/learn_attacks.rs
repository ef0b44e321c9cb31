//! Makes the weights with which the solver scores attacks, in two minutes:
//! `cargo run --release --example learn_attacks rust/engine/attacks.weights`.

use connect6_engine::board::Game;
use connect6_engine::eval::Network;
use connect6_engine::search::{Engine, Limits};
use connect6_engine::solver::learning::{fit, lessons};
use connect6_engine::work::Control;

const POSITIONS: usize = 50_000;
const STEPS: u32 = 30_000;
/// This level plays well enough, and strays often enough for its games to differ.
const LEVEL: u8 = 6;
const MOST_STONES: usize = 100;

/// The positions of a game of the engine against itself, until one side is proved to win.
fn positions(seed: u64) -> Vec<Game> {
    let mut engine = Engine::new(Network::built_in(), 1, 1, LEVEL, seed).expect("1 MB is free");
    let (mut game, mut positions) = (Game::default(), Vec::new());
    while game.count() < MOST_STONES {
        let report = engine.search(&game, &Limits::default().into(), &Control::default(), &|_| ());
        game.play(&Vec::from_iter(report.turn().stones())).expect("the engine's turn is legal");
        if report.win_in.is_some() || game.outcome().is_some() {
            break;
        }
        positions.push(game.clone());
    }
    positions
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write")?;
    let lessons = lessons((0..).flat_map(positions).take(POSITIONS), 0);
    let (weights, loss) = fit(&lessons, STEPS);
    println!("{} lessons; the loss on those held back is {loss:.3}", lessons.len());
    Ok(std::fs::write(path, weights)?)
}
