#> generate --request FILE
#> generate --task treat_brun=expert --setting hom --with person --tolerance 2
#> generate first_aid2
#> generate --format jsno
#> generate --seeds 9..1
#> verify first-aid FILE
tsk: treat_burn
seeds: 1..3
count: 0
skills: [cool_burn]
format: htm
