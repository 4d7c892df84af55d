mod auto;
mod causes;
mod errors;
mod files;
mod limits;
