//! Plays one of the matches in `tests/fixtures/golden-v*.txt`. This file fixes what those matches
//! are, so it must not change what it does.

use bulwark_sim::{
    Arena, BallSpeed, Input, Inputs, Mode, Mulberry32, RAIL_STOPS, SEATS, Seat, Setup, State,
    TronMemory, Tuning, Warlord, geometry,
};
use xxhash_rust::xxh3::Xxh3;

const CHECKPOINTS: [u32; 3] = [500, 2_500, 7_500];
/// As files of rules 2 name them.
const STORED_ARENAS: [&str; 6] = [
    "courtyard",
    "pillars",
    "forge",
    "mill",
    "whirlpool",
    "cloister",
];

fn setup(number: u32, dice: &mut Mulberry32) -> Setup {
    use Warlord::{Easy, Hard, Medium, Random, Tron};
    let warlords = [Easy, Medium, Hard, Tron, Random];
    loop {
        let seats = [(); SEATS].map(|()| match dice.below(10) as usize {
            0 => Seat::Empty,
            1 => Seat::Idle,
            2..5 => Seat::Person {
                stand_in: warlords[dice.below(5) as usize],
            },
            kind => Seat::Warlord(warlords[kind - 5]),
        });
        let mut setup = Setup::new(dice.next_u32(), seats);
        let options = &mut setup.options;
        options.wins = [1, 1, 1, 2, 3][dice.below(5) as usize];
        options.ball_speed =
            [BallSpeed::Slow, BallSpeed::Normal, BallSpeed::Fast][dice.below(3) as usize];
        options.balls = 1 + u8::from(dice.below(4) > 0);
        options.catching = dice.below(4) > 0;
        options.teams = dice.below(4) == 0;
        options.ghosts = dice.below(3) == 0;
        // Some matches hurry the clock, to reach the last stages of a round.
        if number.is_multiple_of(8) {
            let tuning = &mut setup.tuning;
            tuning.ball_speed = 200 + dice.below(2_000);
            tuning.haste_from_ticks = 600;
            tuning.shrink_from_ticks = 1_200;
            tuning.collapse_from_ticks = 1_500 + dice.below(6_000);
        }
        if setup.validate().is_ok() {
            return setup;
        }
    }
}

/// Adds a champion to every other match, and makes a siege of six in seven.
fn with_second_rules(mut setup: Setup, number: u32, tuning: Tuning) -> Setup {
    if number.is_multiple_of(2) {
        setup.seats[number as usize / 2 % SEATS] = Seat::Warlord(Warlord::Champion);
    }
    if let Some(&name) = STORED_ARENAS.get(number as usize % 7) {
        let arena: Arena = serde_json::from_value(name.into()).unwrap();
        (setup.options.mode, setup.options.arena) = (Mode::Siege, arena);
        setup.tuning = tuning;
    }
    setup
}

/// People follow a ball, wander, hold the button for seconds on end, and sometimes leave.
fn inputs(state: &State, moods: &mut [u32; SEATS], dice: &mut Mulberry32) -> Inputs {
    std::array::from_fn(|seat| {
        if dice.below(200) == 0 {
            moods[seat] = dice.next_u32();
        }
        let mood = moods[seat];
        let ball = state.balls()[mood as usize >> 8 & 1].position;
        let target = match mood % 8 {
            0 => return None,
            1 => (mood >> 16) as u16 % 12_000,
            _ => geometry::project_on_rail(ball.point_to_own(seat)),
        };
        let button = mood >> 9 & 1 == 1;
        Some(Input { target, button })
    })
}

/// The match's number, its last tick, its winner, the low half of its checksum at each checkpoint,
/// its last checksum, and a digest of its events, throws and JSON. Tron remembers earlier matches.
/// With a `siege` tuning it is a match of the second rules.
pub fn line(number: u32, siege: Option<Tuning>, tron_memory: &mut TronMemory) -> String {
    let mut dice = Mulberry32::new(number);
    let mut setup = setup(number, &mut dice);
    if let Some(tuning) = siege {
        setup = with_second_rules(setup, number, tuning);
    }
    let mut state = State::with_tron_memory(setup, *tron_memory).unwrap();
    let (mut moods, mut digest) = ([2; SEATS], Xxh3::new());
    let mut checkpoints = String::new();
    while state.winner().is_none() {
        let inputs = inputs(&state, &mut moods, &mut dice);
        for event in state.step(&inputs).iter() {
            digest.update(format!("{} {event:?}", state.tick()).as_bytes());
        }
        if CHECKPOINTS.contains(&state.tick()) {
            checkpoints += &format!(" {:08x}", state.checksum().0 as u32);
            let throws = RAIL_STOPS.map(|stop| state.trajectory(number as usize % SEATS, stop));
            digest.update(format!("{throws:?}").as_bytes());
            digest.update(state.to_json().as_bytes());
        }
    }
    *tron_memory = *state.tron_memory();
    format!(
        "{number} {} {}{checkpoints} {} {:08x}",
        state.tick(),
        state.winner().unwrap(),
        state.checksum(),
        digest.digest() as u32
    )
}
