//! The command line.

mod boards;
mod bots;
mod measures;
mod players;
mod serve;
mod stats;
mod variables;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::config::{Config, DataSetting};
use crate::duel::arena::Size;
use crate::duel::generate;
use crate::store::file::DataDir;
use crate::web::server::StartError;
use variables::Variables;

type CliResult = Result<(), Box<dyn std::error::Error>>;

/// A stacked-tile matching game that plays without JavaScript. With no command, serves it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game
    Serve(Box<Config>),
    /// Print a board file, with a winning order of picks
    Deal(boards::DealArgs),
    /// Say whether a board or level file can be won, and how
    Solve(boards::SolveArgs),
    /// Print a duel arena
    Arena {
        /// The same seed gives the same arena [default: random]
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Copy the site into one file, safely, while the server runs
    Backup {
        /// The copy to create, or - for standard output
        file: PathBuf,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Put a backup in the site's place, while the server is stopped
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
        /// Make a new site, if the data folder holds none
        #[arg(long)]
        new: bool,
        #[command(flatten)]
        data: DataSetting,
    },
    /// Print players, games and wins by day, and the database's size
    Stats(stats::StatsArgs),
    /// Make and print the key to the host's page, /host. Any older key stops working
    HostKey {
        #[command(flatten)]
        data: DataSetting,
    },
    /// Find, rename, unpublish or remove a bot
    #[command(subcommand)]
    Bot(bots::BotCommand),
    /// Find, rename, ban or remove a player, or disband a flock
    #[command(subcommand)]
    Player(players::PlayerCommand),
    /// Print the licences of this program and of the work that it includes
    Licenses,
}

impl Cli {
    /// Exits with a message and status 2 if the arguments or variables cannot be read, or contradict each other.
    fn read(variables: &Variables) -> Self {
        let mut command = Self::command();
        if std::env::args_os().nth(1).is_some_and(|word| command.find_subcommand(word).is_some()) {
            // The variables of the bare command would be checked too, though it is not the one that runs.
            command = command.mut_args(|argument| argument.env(None));
        }
        let command = variables.apply(command);
        let read = command.try_get_matches().and_then(|matches| Self::from_arg_matches(&matches));
        let cli = read.unwrap_or_else(|error| variables.blame(error).exit());
        let conflict = match &cli.command {
            None => cli.config.conflict(),
            Some(Command::Serve(config)) => config.conflict(),
            Some(_) => None,
        };
        if let Some(conflict) = conflict {
            clap::Error::raw(ErrorKind::ArgumentConflict, conflict + "\n").exit();
        }
        cli
    }

    fn run(self, variables: &Variables) -> CliResult {
        match self.command.unwrap_or(Command::Serve(self.config.into())) {
            Command::Serve(config) => serve::run(*config, variables),
            Command::Deal(args) => boards::deal(&args),
            Command::Solve(args) => boards::solve(&args),
            Command::Arena { seed } => {
                let mut rng = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
                print(generate::arena(Size::Square, &mut rng).to_string().trim_end())
            }
            Command::Backup { file, data } if file == Path::new("-") => send_backup(&data.folder()),
            Command::Backup { file, data } => {
                data.folder().back_up(&file)?;
                print(format_args!("Backed up to {}", file.display()))
            }
            Command::Restore { file, new, data } => match data.folder().restore(&file, new)? {
                Some(kept) => print(format_args!("Restored. The database that it replaced is {}", kept.display())),
                None => print("Restored"),
            },
            Command::Stats(args) => stats::run(args),
            Command::HostKey { data } => {
                let key = crate::app::host::key::replace(&mut data.folder().connect_current()?)?;
                print(format_args!("Open /host on your site, and sign in with this key. It is shown only now:\n{key}"))
            }
            Command::Bot(command) => bots::run(command),
            Command::Player(command) => players::run(command),
            Command::Licenses => print(include_str!("../../static/vendor/NOTICES.txt").trim_end()),
        }
    }
}

fn send_backup(data: &DataDir) -> CliResult {
    let mut output = std::io::stdout().lock();
    if output.is_terminal() {
        return Err("a backup is not text. Send it to a file: sheepstack backup - >site.db".into());
    }
    std::io::copy(&mut data.nameless_backup()?, &mut output)?;
    output.flush()?;
    data.note_taken_away();
    Ok(())
}

/// Unlike `println!`, does not panic when the reader of a pipe has left.
fn print(line: impl std::fmt::Display) -> CliResult {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Runs the `sheepstack` command with this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Variables::read() {
        Ok(variables) => Cli::read(&variables).run(&variables),
        Err(error) => clap::Error::raw(ErrorKind::InvalidValue, error + "\n").exit(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    // As for any bad setting, so that systemd does not try again.
    if let Some(StartError::Tiles(_)) = error.downcast_ref() { ExitCode::from(2) } else { ExitCode::FAILURE }
}
