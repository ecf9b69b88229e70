"""Words that are not offensive, but that an editor would not print in a crossword at breakfast.

These lists are model-labelled. Their words and phrases are tiles, to which regular endings are
added. A phrase that holds one of their words is kept out too.
"""

# Disease and death; atrocity and bigotry; sex; the lavatory; and crude names for people.
ENGLISH = """
adenocarcinoma aids anthrax autopsy cadaver cancer cancerous carcinoma chemo chemotherapy chlamydia
corpse dementia diarrhea diarrhoea dysentery ebola euthanasia gangrene gonorrhea gonorrheal
gonorrhoea gonorrhoeal haemorrhoid hemorrhoid herpes hiv hpv leper leprosy leukaemia leukemia
lymphoma melanoma metastasis miscarriage overdose sarcoma scabies std stillbirth stillborn suicidal
suicidally suicide syphilis syphilitic tumor tumour vaginitis vd

abortion abortionist alqaeda apartheid aryan auschwitz behead binladen blackface castrate castration
childabuse concentrationcamp dachau deathcamp decapitate decapitation disembowel eichmann enslaver
ethniccleansing eugenic eugenicist eugenics fascism fascist fascistic finalsolution fuehrer fuhrer
gaschamber genocidal genocide gestapo goebbels goering himmler hitler holocaust incest incestuous
incestuously infanticide jihad jihadi jihadist kkk klan klansman lynch lyncher lynchings massacre
massmurder molest molestation molester mussolini mutilate mutilation mutilator nazi nazism
necrophile necrophilia necrophiliac noose paedo paedophile paedophilia paedophilic pederast
pederasty pedo pedophile pedophilia pedophilic pogrom proslavery racism racist rape raper rapist
slave slavery supremacist swastika taliban terrorism terrorist terroristic thirdreich torture
torturer whitesupremacy

anal anally anus bdsm bestiality boner boob boobies brothel buggery clitoral clitoris coital coitus
condom cooch coochie copulate copulation cunnilingus cybersex dominatrix ecchi ejaculate ejaculation
ejaculatory erotic erotica erotically eroticism fellate fellatio fetishism fetishist foreplay
foreskin fornicate fornication genital genitalia genitally hentai hooker horny hymen labia lolita
masturbate masturbation masturbator masturbatory nymphet nymphomania nymphomaniac orgasm orgasmic
orgiastic orgy peepshow penile penis perv pervert phallic phallus pimp pimped poon porn porno
pornographer pornographic pornography prostitute prostitution pube pubic pudenda randy sadomasochism
scrota scrotal scrotum semen sex sexier sexiest sexpot sext sexual sexually sexy shag shagged
shagging smegma sodomise sodomite sodomize sodomy sperm spermicidal spermicide stripclub striptease
testes testicle testicular testis tit vagina vaginae vaginal vaginally vibrator vulva wetdream

ass barf booger bugger crap crapped crapper crappier crappiest crapping crappy defecate defecation
douche effing enema excrement excreta faecal faeces fart fecal feces frigging goddam goddamed
goddammit goddamn incontinence incontinent mucus pee peed peeing phlegm pissoir poo poop puke pus
recta rectal rectum snot stfu upchuck urinal urinary urinate urination urine vomit wtf

bastard bellend bimbo chinee crackhead cretin cretinous cripple cuck dothead eskimo fagged fagging
faggoting fagot fatso floozie floozy fudgepacker gimp gimpy gipsy goy goyim gringo gypsy halfbreed
harlot hebe homo hos hottie hussy imbecile injun jewess kraut ladyboy libtard mammy midget mongo
mongolism moron negrito negros niggard niggardliness niggardly nigra nympho oriental paki paleface
polack ponce poof psycho putz redneck retardation schizo schmuck scumbag sissy spastic strumpet taig
tarbaby tard thot tosser transvestite trollop troon wench
"""

NORWEGIAN = """
anus folkemord hitler holocaust incest kreft kreften nazi nazisme nazist nazister neger orgasme
pedofil pedofile penis porno rasist selvmord sex svulst sæd tortur urin vagina voldta voldtar
voldtatt voldtekt
"""

GERMAN = """
anus folter foltern gestapo hitler holocaust inzest kot kotze kotzen krebs nazi nazis orgasmus penis
porno pornos pädophil rassist selbstmord sex sperma suizid tumor tumore urin vagina vergewaltigen
vergewaltigt vergewaltigung völkermord
"""

FRENCH = """
anal anus caca cancer genocide gestapo hitler inceste nazi nazie nazisme orgasme pedophile penis
pipi porno raciste sexe sida sperme suicide suicider torture torturer tumeur urine vagin viol violee
violer violeur vomi vomir
"""

SPANISH = """
anal ano caca cancer genocidio hitler incesto nazi nazismo orgasmo orina orinar pedo pedofilo pene
porno racista semen sexo sida suicida suicidio tortura torturar tumor vagina violacion violada
violador violar vomitar vomito
"""
