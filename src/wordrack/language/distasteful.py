"""Words that are not offensive, but that an editor would not print in a crossword at breakfast.

These lists are model-labelled. Their words are tiles, to which regular endings are added.
"""

# Disease and death; atrocity and bigotry; sex; the lavatory; and crude names for people.
ENGLISH = """
aids anthrax autopsy cadaver cancer cancerous carcinoma chemo chemotherapy corpse dementia diarrhea
diarrhoea dysentery ebola euthanasia gangrene gonorrhea gonorrhoea herpes hiv leper leprosy
leukaemia leukemia lymphoma melanoma miscarriage overdose sarcoma scabies std stillbirth stillborn
suicidal suicide syphilis tumor tumour

abortion apartheid aryan auschwitz behead castrate castration dachau decapitate disembowel eugenics
fascist genocide gestapo goebbels goering himmler hitler holocaust incest incestuous infanticide
jihad jihadi jihadist kkk klan klansman lynch massacre molest molester mutilate mutilation nazi
nazism noose paedo paedophile paedophilia pedo pedophile pedophilia pogrom racist rape rapist slave
slavery swastika terrorism terrorist torture torturer

anal anally anus bdsm boner boob brothel clitoral clitoris coital coitus condom coochie copulate
copulation cunnilingus ecchi ejaculate ejaculation fellate fellatio fornicate fornication genital
genitalia hentai hooker horny hymen labia masturbate masturbation orgasm orgasmic orgy penile penis
perv pervert phallic phallus pimp pimped porn porno pornographic pornography prostitute prostitution
pube pubic randy scrotal scrotum semen shag shagged shagging smegma sodomise sodomize sodomy sperm
testes testicle testis tit vagina vaginal vibrator vulva

ass barf booger bugger crap crapped crapper crapping crappy defecate defecation enema excrement
excreta faecal faeces fart fecal feces incontinence incontinent mucus pee peeing peed phlegm poo
poop puke pus recta rectal rectum snot stfu urinal urinate urination urine vomit wtf

bastard bimbo cretin cripple eskimo fatso floozie floozy goy goyim gringo gypsy gipsy harlot homo
hottie hussy imbecile jewess kraut libtard midget moron nigra nympho oriental paki poof psycho
schizo sissy spastic tard thot trollop
"""

NORWEGIAN = """
anus incest kreft kreften nazi nazist nazister orgasme pedofil penis porno selvmord sæd tortur urin
vagina voldta voldtatt voldtekt
"""

GERMAN = """
anus hitler holocaust inzest kot kotze kotzen krebs nazi nazis orgasmus penis porno pornos
selbstmord sperma suizid tumor urin vagina vergewaltigung
"""

FRENCH = """
anal anus caca cancer genocide inceste nazi nazie orgasme pedophile penis pipi porno sida sperme
suicide tumeur urine vagin viol violeur vomi
"""

SPANISH = """
anal ano caca cancer genocidio incesto nazi orgasmo orina pedo pedofilo pene porno semen sida
suicidio tumor vagina violador vomito
"""
